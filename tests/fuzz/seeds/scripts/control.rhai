fn fib(n) { if n < 2 { return n; } fib(n - 1) + fib(n - 2) }
fn grow(by) { this += by; }
const LIMIT = 4;
let sum = 0; /* a /* nested */ comment */
for (n, i) in range(9, -3, -4) { if n == 5 { continue; } sum += n * i; }
while sum < 30 { sum.grow(global::LIMIT); }
do { sum -= 1 } until sum % 7 == 0;
let found = loop { sum <<= 1; if sum > 0xff && !(sum in 0..=3) || false { break [sum, 2.5e3]; } };
let kind = switch found[0] { 1 | 2 => 'a', 3..999 if true => { `n${sum}${fib(5)}` } _ => () };
try { [1, throw #{ why: kind }] } catch (error) { kind = error?.why ?? -9223372036854775808; }
[sum ** 2, sum / 3, sum >> 2, sum ^ 5, kind, found]
