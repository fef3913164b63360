import { join } from 'node:path';
import { glmToolchain } from '../../../scripts/support/glm.mjs';
import { moveBy, turnBy } from '../matrix';
import { callAll, runProgram } from '../run-program';

const DECLARE = 'template <class T> void show(const T& value);\n';
const ALL = '#include <glm/glm.hpp>\n#include <glm/gtc/matrix_transform.hpp>\n#include <glm/gtc/quaternion.hpp>\n';

/** It comes after the functions, so that they have only the headers that their file includes. */
const SHOW = `${ALL}#include <cstdio>
void print(double number) { std::printf(" %.9g", number); }
template <class T> void print(glm::vec<3, T> v) { for (int i = 0; i < 3; i++) print(v[i]); }
template <class T> void print(glm::mat<4, 4, T> m) { for (int i = 0; i < 16; i++) print(m[i % 4][i / 4]); }
template <class T> void print(glm::mat<3, 3, T> m) { print(glm::mat<4, 4, T>(m)); }
template <class T> void print(glm::qua<T> q) { print(glm::mat4_cast(q)); }
template <class T> void show(const T& value) { std::printf("r:"); print(value); std::printf("\\n"); }
`;

const shared = {
  file: 'main.cpp',
  prepare: glmToolchain,
  wrap: (body) => `void run() {\n  ${body}\n  show(r);\n}\n`,
  run(head, functions, folder) {
    const main = `int main() { ${callAll(functions, (name) => `${name}(); `)}}\n`;
    const compile = [
      ...this.prepared,
      '-std=c++17',
      '-Wall',
      '-Wfloat-conversion',
      '-Werror',
      'main.cpp',
      '-o',
      'main',
    ];
    return runProgram(folder, { 'main.cpp': head + functions.join('') + SHOW + main }, compile, [join(folder, 'main')]);
  },
};

export const glm = {
  ...shared,
  heads: [[ALL + DECLARE], [`${ALL}using namespace glm;\n${DECLARE}`, (body) => body.replaceAll('glm::', '')]],
  values: [
    'glm::quat r = glm::angleAxis(glm::radians(40.f), glm::vec3(0, ‸1, 0));',
    'glm::quat r(0.5f, 0.1f, ‸0.7f, 0.5f);',
    'glm::quat r{0.5f, 0.1f, ‸0.7f, 0.5f};',
    'glm::quat r = {0.5f, 0.1f, ‸0.7f, 0.5f};',
    'auto r = glm::quat(glm::vec3(0.3f, ‸1.0f, -0.5f));',
    'glm::dquat r = glm::dquat(0.5, 0.1, ‸0.7, 0.5);',
    'glm::mat4 r = glm::rot‸ate(glm::mat4(1.0f), 0.5f, glm::vec3(0, 0, 1));',
    'glm::mat3 r = glm::mat3_cast(glm::quat(0.5f, 0.1f, ‸0.7f, 0.5f));',
    'glm::vec3 r = glm::quat(0.5f, 0.1f, ‸0.7f, 0.5f) * glm::vec3(1, 2, 3);',
    'auto r = glm::slerp(glm::dquat(1, 0, 0, 0), glm::dquat(0.5, 0.1, ‸0.7, 0.5), 0.25);',
  ],
  commands: [
    ['auto r = glm::perspective(0.78‸54, 1.5, 0.1, 100.0);', 'degrees'],
    ['auto r = glm::perspective(0.78‸54f, 1.5f, 0.1f, 100.0f);', 'degrees'],
    [
      'auto r = glm::perspective(4‸5.0, 1.5, 0.1, 100.0);',
      'radians',
      'auto r = glm::perspective(0.785398163, 1.5, 0.1, 100.0);',
    ],
    ['constexpr float r = 9‸1;', 'radians', 'float r = 1.5882496f;'],
    ['double r = glm::radians(9‸0.0);', 'radians'],
  ],
  gaps: [
    ['rotation', 'glm::quat r = ‸;'],
    ['rotation', 'glm::dquat r = ‸;'],
    ['rotation', 'constexpr glm::quat r = ‸;'],
    ['rotation', 'glm::quat r; r = ‸;'],
    ['rotation', 'auto r = glm::mat4_cast(glm::quat(1, 0, 0, 0) * ‸);'],
    ['rotation', 'auto make = []() -> glm::quat { return ‸; }; auto r = make();'],
    ['transform', 'glm::mat4 r = ‸;'],
    ['transform', 'glm::dmat4 r = ‸;'],
    ['position', 'auto r = glm::vec3(glm::translate(glm::mat4(1.0f), ‸)[3]);'],
    ['position', 'auto r = glm::dvec3(glm::translate(glm::dmat4(1.0), ‸)[3]);'],
    ['scale', 'glm::vec3 modelScale = ‸; auto r = modelScale;'],
    ['other', 'int r = ‸;'],
  ],
  mistakes: [
    ['auto r = glm::perspective(45.0, 1.5, 0.1, 100.0);', 'auto r = glm::perspective(0.785398163, 1.5, 0.1, 100.0);'],
    ['auto r = glm::perspective(50.f, 1.5f, 0.1f, 100.f);', 'auto r = glm::perspective(0.872664626, 1.5, 0.1, 100.0);'],
    ['auto r = glm::perspective<float>(50, 1.5f, 1, 100);', 'auto r = glm::perspective(0.872664626, 1.5, 1.0, 100.0);'],
    ['auto r = glm::angleAxis(1.0, glm::dvec3(3, 4, 0));', 'auto r = glm::angleAxis(1.0, glm::dvec3(0.6, 0.8, 0));'],
    ['double r = 16 / 9;', 'double r = 1.77777778;'],
    ['float r = 2.0f * (1 / 3);', 'double r = 0.66666667;'],
  ],
  drags: [
    ['auto r = ‸glm::dvec3(1, 2, 3);', 'point', 'r', moveBy(0.5, 0, 0), 'auto r = glm::vec3(1.5, 2, 3);'],
    [
      'auto r = ‸glm::angleAxis(glm::pi<float>() / 2, glm::vec3(0, 1, 0));',
      ...['ring', 'the angle', turnBy(5)],
      'auto r = glm::angleAxis(1.65806279f, glm::vec3(0, 1, 0));',
    ],
  ],
};

/** Files that lack the headers which the written code needs. */
export const glmCore = {
  ...shared,
  heads: [
    [`#include "glm/glm.hpp"\n${DECLARE}`],
    [`#include <glm/glm.hpp>\n#ifdef _WIN32\n#include <glm/vec2.hpp>\n#endif\n${DECLARE}`],
  ],
  values: ['glm::mat3 r = glm::mat3(0, 1, 0, -1, 0, ‸0, 0, 0, 1);'],
  commands: [],
  gaps: [
    ['transform', 'glm::mat4 r = ‸;'],
    ['rotation', 'glm::mat3 r = ‸;'],
  ],
  mistakes: [],
  drags: [],
};
