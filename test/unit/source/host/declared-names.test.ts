import assert from 'node:assert/strict';
import { namesDeclaredIn } from '../../../../server/src/source/host/declared-names';
import { scanDirectives } from '../../../../server/src/source/host/preprocessor/directives';

/** Each text, the names that it declares, and names that it does not. */
const CASES = [
  ['const float a = sin(x), b[N] = {k, l}, c{m};', 'a b c', 'sin x N k l m float'],
  [
    'inline glm::vec3 ease(vec3 v, float t) { float d = dot(v, v); return mix(v, v, t); }',
    'ease',
    'vec3 v t d dot mix',
  ],
  ['[[nodiscard]] auto f() -> FVector { } TMap<FVector, TArray<FQuat>> g;', 'f g', 'FVector FQuat TMap TArray'],
  ['template <class T, int N = 2> T lerp(T a); template <> float mix<float>(float);', 'lerp mix', 'T N a'],
  [
    'struct FVector; class GAME_API A final : public B, C { public: int m; void f() { g(); } } one;',
    'A .m .f one',
    'FVector B C m f .g',
  ],
  ['enum Mode { SLOW = K, FAST }; enum class Side : uint8 { LEFT };', 'Mode SLOW FAST Side .LEFT', 'K LEFT uint8'],
  [
    'namespace a::b { inline namespace v1 { int x; } } namespace { int y; } extern "C" { int z; }',
    'x b.x y z',
    'a b v1',
  ],
  ['using V = glm::vec3; using game::G; using namespace glm; namespace m = glm;', 'V G m', 'vec3 glm game'],
  [
    'typedef float (*Ease)(float); typedef struct { float x; } P; inline int (max)(int a);',
    'Ease P max',
    'float x int',
  ],
  [
    'V operator*(V a, int b); bool operator<(V a, V b); struct W { friend W operator-(W); };',
    'operator* operator< operator- W',
    'V',
  ],
  ['inline A::A() : p(1), q{2} { sin(1); } float A::length() { } int after;', 'after', 'length sin A'],
  ['DECLARE_EVENT(FOnHit, FVector)\nconst int next = 1;', 'FOnHit next', 'FVector'],
  ['cbuffer B : register(b0) { float4 tint : COLOR; }; uniform L { vec3 sun; };', 'tint sun', 'float4 COLOR vec3'],
  ['#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}\nconst int last = sin(1);', 'f last', 'sin'],
];

suite('the names that a header may declare', () => {
  for (const [text, declared, others] of CASES) {
    test(text, () => {
      const names = namesDeclaredIn(scanDirectives(text, 'cpp').code);
      const asked = `${declared} ${others}`.split(' ');
      assert.equal(asked.filter((name) => names.has(name)).join(' '), declared);
    });
  }
});
