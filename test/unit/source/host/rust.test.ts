import { bodies, files, imports } from './check';

suite('lowering Rust', () => {
  bodies('rust', 'fn f() { ‸ }', [
    [
      'g(1., 2.0f32, 2.0_f32, 1_000, 0xFFu8, 0x1f32, 90f32.to_radians(),);',
      'g(1.0, 2f32, 2f32, 1000, 255u8, 7986, 90f32.to_radians())',
    ],
    ['x = -a as f32 / 2. + *b & 1 == c;', 'x = ((((((-a) as f32) / 2.0) + (*b)) & 1) == c)'],
    ['g(&a, &mut b, t.0, std::f32::consts::PI);', 'g((&const a), (&b), t[0], std.f32.consts.PI)'],
    ['let v = Vec3 { x: 1., y, ..base };', 'constant let v = Vec3{..base, x: 1.0, y: y}'],
    ['let mut x = { let y = 1; y };', 'let x = {constant let y = 1; y}'],
    ['let x = match n { 0 => 1, _ => return };', 'constant let x = {n; ((n == 0) ? {1} : {{return;}})}'],
    ['let (a, _) = (1, 2); let (b, c) = &mut pair;', 'constant let (a, _) = (1, 2,); ?((&pair)); ?<b c>'],
    ['let Some(a) = b else { return };', 'if ?(b) {return}; ?<a>'],
    ['if let Some(a) = b { x = a } else { x = a }', 'if ?(b) {?<a>; x = a} else {x = a}'],
    ["'outer: for i in 0..=3 { continue 'outer; }", "'outer: for i in (0..=3) {continue 'outer}"],
    ['let g = move |a: f32| a;', 'constant let g = copying fn (a: f32) {return a}'],
    ['println!("{}", a); tweak!(b); panic!();', '?("{}", a); ?[tweak b]!; throw'],
    ['#[cfg(test)] let a = 1; g()?;', 'if #(cfg(test)) {constant let a = 1}; ?(g())!'],
  ]);
  files('rust', [
    [
      'impl A { const K: f32 = 1.; fn new() -> Self { Self { x: Self::K } } fn get(&self) -> f32 { self.x } }',
      'static constant let A.K: f32 = 1.0; unbound static fn A.new(): A {return A{x: A.K}}; unbound constant fn A.get(): f32 {return this.x}',
    ],
    ['#[cfg(debug)]\npub static mut N: [u8; 2] = [1, 2];', 'public conditional static let N: u8[2] = [1, 2]'],
  ]);
  imports('rust', 'use a::{b::*, c as d, self};\nmod m;\nmod tests { use super::*; }', [
    'a.b',
    'a: d=c',
    'a: a',
    'self.m: m',
  ]);
});
