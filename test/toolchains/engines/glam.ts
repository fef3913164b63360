import { join } from 'node:path';
import { CACHE } from '../../../scripts/support/paths.mjs';
import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const MANIFEST = '[package]\nname = "written"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nglam = "0.33"\n';

const SHOW = `use glam::*;
pub trait Shown { fn numbers(self) -> Vec<f64>; }
macro_rules! shown { ($($kind:ty: |$r:ident| $numbers:expr;)*) => {
  $(impl Shown for $kind { fn numbers(self) -> Vec<f64> { let $r = self; $numbers } })*
} }
shown! {
  f64: |r| vec![r];
  f32: |r| vec![r as f64];
  DVec3: |r| r.to_array().to_vec();
  Vec3: |r| r.as_dvec3().numbers();
  DMat4: |r| r.transpose().to_cols_array().to_vec();
  Mat4: |r| r.as_dmat4().numbers();
  Mat3: |r| Mat4::from_mat3(r).numbers();
  Affine3A: |r| Mat4::from(r).numbers();
  Quat: |r| Mat4::from_quat(r).numbers();
  DQuat: |r| DMat4::from_quat(r).numbers();
}
pub fn show(r: impl Shown) {
  println!("r: {}", r.numbers().iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
}`;

export const glam = {
  file: 'main.rs',
  heads: [
    ['use glam::*;\n'],
    [
      'use glam::Vec2;\nuse std::f64::consts::PI;\n',
      (body) => body.replace(/\b(?:D?(?:Vec3|Quat|Mat\d)|Affine3A|EulerRot)\b/g, 'glam::$&'),
    ],
  ],
  wrap: (body) => `fn run() {\n    ${body}\n    out::show(r);\n}\n`,
  run(head, functions, folder) {
    const main = `mod out;\nfn main() { ${callAll(functions, (name) => `${name}(); `)}}\n`;
    const files = { 'Cargo.toml': MANIFEST, 'src/out.rs': SHOW, 'src/main.rs': head + functions.join('') + main };
    return runProgram(folder, files, ['cargo', 'run', '--quiet', '--target-dir', join(CACHE, 'cargo')]);
  },
  values: [
    'let r = Quat::from_euler(EulerRot::YXZ, 1.0, ‸0.3, -0.5);',
    'let r: Quat = Quat::from_xyzw(0.5, 0.1, ‸0.7, 0.5);',
    'let r = DQuat::from_rotation_x(0.‸5);',
    'let r = Mat4::from_rotation_y(0.‸5);',
    'let r = Mat3::from_quat(Quat::from_xyzw(0.5, 0.1, ‸0.7, 0.5));',
    'let r = Affine3A::from_rotation_z(0.‸5);',
    'let r = Quat::from_xyzw(0.5, 0.1, ‸0.7, 0.5) * Vec3::new(1.0, 2.0, 3.0);',
  ],
  commands: [
    ['let r = Quat::from_rotation_x(1.04‸72);', 'degrees'],
    ['let r = DQuat::from_rotation_x(-1.04‸72);', 'degrees'],
    ['let a = 9‸0.0; let r: f64 = a;', 'radians', 'let r = 1.57079633_f64;'],
    ['let r: f32 = 9‸0.0;', 'radians', 'let r = 1.57079633_f64;'],
    ['const A: f64 = 9‸0.0; let r = A;', 'radians', 'let r = 1.57079633_f64;'],
  ],
  gaps: [
    ['rotation', 'let r: Quat = ‸;'],
    ['rotation', 'let r: DQuat = ‸;'],
    ['rotation', 'const R: Quat = ‸; let r = R;'],
    ['rotation', 'let r: Mat3 = ‸;'],
    ['rotation', 'let r = Mat4::from_quat(‸);'],
    ['transform', 'let r: Mat4 = ‸;'],
    ['transform', 'let r: Affine3A = ‸;'],
    ['position', 'let r = DMat4::from_translation(‸).transform_point3(DVec3::ZERO);'],
    ['scale', 'let r = Mat4::from_scale(‸).transform_point3(Vec3::ONE);'],
  ],
  mistakes: [
    ['let r = Quat::from_rotation_y(75.0);', 'let r = Quat::from_rotation_y(1.30899694);'],
    ['let r = Quat::from_rotation_y(-90.0);', 'let r = Quat::from_rotation_y(-1.57079633);'],
    ['let r = DQuat::from_rotation_y(90.0);', 'let r = Quat::from_rotation_y(1.57079633);'],
    ['let r = DQuat::from_rotation_y(75.0);', 'let r = Quat::from_rotation_y(1.30899694);'],
    [
      'let r = Quat::from_axis_angle(Vec3::new(3.0, 4.0, 0.0), 1.0);',
      'let r = Quat::from_axis_angle(Vec3::new(0.6, 0.8, 0.0), 1.0);',
    ],
  ],
  drags: [
    ['let r = ‸Vec3::new(1.5, 2., 3.0);', 'point', 'r', moveBy(0.5, 1, 0), 'let r = Vec3::new(2.0, 3.0, 3.0);'],
    [
      'let r = ‸Quat::from_axis_angle(Vec3::Y, std::f32::consts::FRAC_PI_2);',
      ...['ring', 'the angle', turnBy(5)],
      'let r = Quat::from_rotation_y(1.65806279);',
    ],
  ],
};
