// In each engine a camera stands 8 behind the origin and 3 above it, and looks at the origin, 45° high at 16:9. So it
// sees the enemy, 1 to the right of the origin and 2 nearer, and not the sniper, 20 to the left.
import assert from 'node:assert/strict';
import { becomes, editorSuite, eventually } from '../support/browser';
import { PanelPage } from '../support/panel';

const GLM = `#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
void frame() {
‸  glm::vec3 cameraPos(0.0f, 3.0f, 8.0f);
  glm::vec3 enemyPos(1.0f, 0.0f, 2.0f);
  glm::vec3 sniperPos(-20.0f, 0.0f, 0.0f);
  glm::vec3 velocity(2.0f, 0.0f, -1.0f);
  glm::quat turn = glm::angleAxis(glm::radians(40.0f), glm::vec3(0, 1, 0));
  glm::mat4 view = glm::lookAt(cameraPos, glm::vec3(0.0f), glm::vec3(0, 1, 0));
  glm::mat4 proj = glm::perspective(glm::radians(45.0f), 16.0f / 9.0f, 0.1f, 100.0f);
  glm::mat4 viewProj = proj * view;
}
`;

const UNITY = `using UnityEngine;
public class Spotter : MonoBehaviour {
  void Start() {
‸    var cameraPos = new Vector3(0f, 3f, -8f);
    var enemyPos = new Vector3(1f, 0f, -2f);
    var sniperPos = new Vector3(-20f, 0f, 0f);
    var velocity = new Vector3(2f, 0f, 1f);
    var turn = Quaternion.Euler(0f, 40f, 0f);
    var view = Matrix4x4.Scale(new Vector3(1, 1, -1)) * Matrix4x4.LookAt(cameraPos, Vector3.zero, Vector3.up).inverse;
    var proj = Matrix4x4.Perspective(45f, 16f / 9f, 0.1f, 100f);
    var viewProj = proj * view;
  }
}
`;

const THREE = `import * as THREE from 'three';
‸const cameraPos = new THREE.Vector3(0, 3, 8);
const enemyPos = new THREE.Vector3(1, 0, 2);
const sniperPos = new THREE.Vector3(-20, 0, 0);
const velocity = new THREE.Vector3(2, 0, -1);
const turn = new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(0, 1, 0), (40 * Math.PI) / 180);
const camera = new THREE.PerspectiveCamera(45, 16 / 9, 0.1, 100);
camera.position.copy(cameraPos);
camera.lookAt(0, 0, 0);
`;

const SHARED = ['cameraPos', 'enemyPos', 'sniperPos', 'velocity', 'turn'];
const LINES = 8;

// Ahead of the eye the enemy lies (3·3 + 6·8) / √73 = 6.671, and it lies (6·3 − 3·8) / √73 = −0.702 above the line of sight.
const HALF_HEIGHT = 6.671 * Math.tan(Math.PI / 8);
const ENEMY_ON_SCREEN = { x: 0.5 + 1 / ((2 * HALF_HEIGHT * 16) / 9), y: 0.5 + 0.702 / (2 * HALF_HEIGHT) };

const isGreen = ([red, green]) => green > 160 && green - red > 60;

editorSuite('panel: cameras', (test) => {
  for (const [engine, file, text, own] of [
    ['GLM', 'camera-glm.cpp', GLM, ['view', 'proj', 'viewProj']],
    ['Unity', 'Spotter.cs', UNITY, ['view', 'proj', 'viewProj']],
    ['three.js', 'camera-three.js', THREE, ['camera']],
  ]) {
    test(`a camera’s set-up in ${engine} is one scene, and its verdicts are true`, async (editor) => {
      await editor.openFile(file, text);
      for (let line = 0; line < LINES; line++) await editor.press('Shift+ArrowDown');
      const panel = await PanelPage.open(editor);
      const labels = async () => (await panel.labels()).map((label) => label.text);
      const matching = async (pattern) => (await labels()).filter((label) => pattern.test(label)).sort();

      await becomes(() => panel.names(), [...SHARED, ...own]);
      await becomes(
        () => matching(/^(?:camera|view|proj|enemy|sniper|velocity|turn)/),
        ['cameraPos', 'enemyPos · inside', 'sniperPos · culled (left)', 'turn', 'velocity', own.at(-1)].sort(),
      );
      await becomes(() => matching(/^near|^axis$|^nose$/), ['near 0.1']);

      await eventually(async () => {
        const [inset, canvas] = [
          await panel.frame.locator('.inset rect').boundingBox(),
          await panel.canvas.boundingBox(),
        ];
        const at = (x) => ({
          x: inset.x - canvas.x + x * inset.width,
          y: inset.y - canvas.y + ENEMY_ON_SCREEN.y * inset.height,
        });
        const colors = await panel.colorsAt([at(ENEMY_ON_SCREEN.x), at(1 - ENEMY_ON_SCREEN.x)]);
        assert.deepEqual(colors.map(isGreen), [true, false]);
      });

      await panel.button('turn').click();
      await becomes(() => matching(/^near|^40°$/), ['40°']);
    });
  }
});
