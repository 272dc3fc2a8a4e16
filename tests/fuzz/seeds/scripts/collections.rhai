let a = [3, 1, [2, "b"], #{ k: 1.5 }];
let m = #{ list: [4, 9, 1], "two words": 'é', up: |by| this.list.push(by) };
a[2][0] += 1; a[-1].k = a.len; m.up(1024); m.list.sort(); m.list.sort(|l, r| r - l); m.list.dedup();
a.insert(1, m); a.append([0, -1]); a.pad(9, ()); a.reverse(); a.splice(1, 2, [7]); a.truncate(7); a.chop(6);
m.set("n", a.pop()); m.mixin(#{ z: a.shift() }); m.fill_with(m); m.remove("up");
let b = m.list;
b.for_each(|i| this += i);
[a.drain(0..1), a.retain(0, 3), a.extract(1), a.split(2), m.keys(), m.values(), b.map(|v, i| v + i),
 b.filter(|v| v > 2), b.reduce(|s, v| s + v, 0), b.zip(b, |l, r| l * r), b.find(|v| v in a), b.index_of(9),
 b.drain(|v| v < 5), b.take()]
