import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
  </PropertyGroup>
</Project>`;

const SHOW = `using System.Numerics;
static class Out {
  static void Print(params double[] numbers) => System.Console.WriteLine("r: " + string.Join(" ", numbers));
  public static void Show(double r) => Print(r);
  public static void Show(Vector3 r) => Print(r.X, r.Y, r.Z);
  public static void Show(System.Numerics.Quaternion r) => Show(Matrix4x4.CreateFromQuaternion(r));
  public static void Show(Matrix4x4 m) =>
    Print(m.M11, m.M21, m.M31, m.M41, m.M12, m.M22, m.M32, m.M42, m.M13, m.M23, m.M33, m.M43, m.M14, m.M24, m.M34, m.M44);
}`;

const qualified = (body) => body.replace(/\b(?:Vector3|Quaternion|Matrix4x4)\b/g, 'System.Numerics.$&');
const withSystem = (body) => body.replace(/\bMathF?\b/g, 'System.$&');

export const numerics = {
  file: 'Main.cs',
  heads: [
    ['using System;\nusing System.Numerics;\n'],
    ['using System.Numerics;\n', withSystem],
    ['using System.Numerics;\nstruct Quaternion {}\n', (body) => withSystem(qualified(body))],
  ],
  wrap: (body) => `partial class Game {\n  static void run() {\n    ${body}\n    Out.Show(r);\n  }\n}\n`,
  run(head, functions, folder) {
    const main = `partial class Game { static void Main() { ${callAll(functions, (name) => `${name}(); `)}} }\n`;
    const files = { 'Game.csproj': PROJECT, 'Out.cs': SHOW, 'Main.cs': head + functions.join('') + main };
    const build = ['dotnet', 'build', '--output', 'out', '--disable-build-servers'];
    return runProgram(folder, files, build, ['dotnet', 'out/Game.dll']);
  },
  values: [
    'Quaternion r = Quaternion.CreateFromYawPitchRoll(1f, ‸0.3f, -0.5f);',
    'var r = new Quaternion(0.5f, 0.1f, ‸0.7f, 0.5f);',
    'Quaternion r = new(0.5f, 0.1f, ‸0.7f, 0.5f);',
    'Matrix4x4 r = Matrix4x4.CreateRot‸ationY(0.5f);',
    'var r = Matrix4x4.CreateFromQuaternion(new Quaternion(0.5f, 0.1f, ‸0.7f, 0.5f)) * Matrix4x4.CreateTranslation(1, 2, 3);',
    'var r = Vector3.Transform(new Vector3(1, 2, 3), new Quaternion(0.5f, 0.1f, ‸0.7f, 0.5f));',
  ],
  commands: [
    ['var r = Matrix4x4.CreateRotationY(1.04‸72f);', 'degrees'],
    ['double r = Math.Sin(0.52‸36);', 'degrees'],
    ['const float r = 9‸0;', 'radians', 'float r = 1.5707964f;'],
    ['double r = 9‸0;', 'radians', 'double r = 1.57079633;'],
  ],
  gaps: [
    ['rotation', 'Quaternion r = ‸;'],
    ['rotation', 'var r = Quaternion.Identity; r = ‸;'],
    ['rotation', 'var r = Quaternion.Slerp(Quaternion.Identity, ‸, 1f);'],
    ['transform', 'Matrix4x4 r = ‸;'],
    ['position', 'var r = Matrix4x4.CreateTranslation(‸).Translation;'],
    ['other', 'float r = ‸;'],
  ],
  mistakes: [
    ['var r = Matrix4x4.CreateRotationY(75);', 'var r = Matrix4x4.CreateRotationY(1.30899694f);'],
    ['var r = Math.Sin(30);', 'var r = 0.5;'],
    ['var r = MathF.Sin(-30f);', 'var r = -0.5;'],
    ['float r = 16 / 9;', 'var r = 1.77777778;'],
  ],
  drags: [
    ['var r = ‸new Vector3(1, 2, 3);', 'point', 'r', moveBy(0.5, 0, 0), 'var r = new Vector3(1.5f, 2, 3);'],
    [
      'var r = ‸Quaternion.CreateFromAxisAngle(Vector3.UnitY, MathF.PI / 2);',
      ...['ring', 'the angle', { ...turnBy(2.5), step: Math.PI / 360 }],
      'var r = Quaternion.CreateFromAxisAngle(Vector3.UnitY, 1.61442956f);',
    ],
  ],
};
