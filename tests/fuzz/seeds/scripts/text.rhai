let s = " Héllo,\t\u03a9orld ";
let n = -9223372036854775807;
s.trim(); s.replace("l", 'é'); s.pad(20, "ab"); s.crop(1, 17); s.set(2, 'x'); s[0..2] = "yz"; s -= "o"; s += 1.5;
[s.split(","), s.split_rev("", 4), s.split(), s.split(-3), s.to_chars(), s.to_upper(), s.sub_string(n, 3),
 s.index_of("a", 2), s.pop(2), s.get(-1), s.len, #"raw "text""#, parse_int("7f", 16), parse_float("1e308"),
 n.to_hex(), n.abs(), n[63], sin(1e22), exp(-745.0), 2.5 % 0.3, 1.5 ** -2, round(0.5).to_int(), max(n, 0.0)]
