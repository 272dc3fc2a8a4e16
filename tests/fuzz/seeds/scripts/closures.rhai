fn counter(n) { || { n += 1; n } }
fn add(a, b) { a + b }
let next = counter(0);
let list = [1, 2];
let again;
again = |n| if n > 0 { list.push(next.call()); again.call(n - 1) } else { list.map(Fn("abs")) };
list.call(Fn("push"), 3);
[again.call(5), add.curry(1).call(2), call(Fn("call"), next), list.retain(|v| v < list.len), 1.add(2)]
