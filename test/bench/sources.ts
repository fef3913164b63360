/** Ten lines of GLM, one of them a math comment that uses the variables above it. */
function glmBlock(number) {
  return `    glm::vec3 eye${number}(${(number % 89) + 1}.0f, 2.0f, 5.0f);
    glm::vec3 target${number} = glm::vec3(0.0f, 1.0f, -${(number % 7) + 1}.0f);
    glm::vec3 ahead${number} = glm::normalize(target${number} - eye${number});
    glm::quat turn${number} = glm::angleAxis(glm::radians(${number % 360}.0f), glm::vec3(0, 1, 0));
    // = turn${number} * ahead${number} + eye${number}
    if (body.speed > ${number}.5f) {
        body.position += ahead${number} * dt; // Keep moving.
        log("step ${number}");
    }
`;
}

/** C++ in functions of 40 lines, with a math comment in every ten. */
export function glmSource(lines) {
  const functions = Array.from({ length: lines / 40 }, (_, number) => {
    const blocks = [0, 1, 2, 3].map((part) => glmBlock(4 * number + part));
    return `void step${number}(Body& body, float dt)\n{\n${blocks.join('')}}\n\n`;
  });
  return `#include <glm/glm.hpp>\n#include <glm/gtc/quaternion.hpp>\n${functions.join('')}`;
}

/** C++ that has nothing to do with us. */
export function plainSource(lines) {
  const functions = Array.from(
    { length: lines / 5 },
    (_, number) =>
      `int count${number}(const Table& table)\n{\n    return table.size("row") + ${number}; // Rows.\n}\n\n`,
  );
  return functions.join('');
}

/** A Unity project by path. `Player.cs` uses a constant of a class whose file is not named after it. */
export function unityProject(fileCount) {
  const members = Array.from(
    { length: 25 },
    (_, number) =>
      `    public void Step${number}(float dt)\n    {\n        transform.Translate(0, dt, ${number});\n    }\n`,
  ).join('');
  const others = Array.from({ length: fileCount - 2 }, (_, number) => [
    `Assets/Area${number % 20}/Part${number % 250}/Actor${number}.cs`,
    `using UnityEngine;\n\npublic class Actor${number} : MonoBehaviour\n{\n${members}}\n`,
  ]);
  return {
    ...Object.fromEntries(others),
    'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 6000.0.1f1\n',
    'Assets/Core/Constants.cs': 'public static class Tuning { public const float Gravity = 12.25f; }\n',
    'Assets/Player.cs': `using UnityEngine;

public class Player : MonoBehaviour
{
    void Jump()
    {
        float pull = Tuning.Gravity * 3f;
    }
}
`,
  };
}

/** A Unity project by path, whose scripts steer by vectors and use each other's constants and functions. */
export function gameProject(fileCount) {
  const method = (number, other) => `    public Vector3 Steer${number}(Vector3 target, float dt)
    {
        Vector3 offset = target - transform.position;
        Vector3 side = Vector3.Cross(Vector3.up, new Vector3(${number + 1}f, 0f, 2f)).normalized;
        Quaternion turn = Quaternion.AngleAxis(${other}.TurnDegrees * ${number}, Vector3.up);
        Vector3 wanted = ${other}.Limit(turn * side * speed, 4f);
        for (int probe = 0; probe < 4; probe++)
        {
            if (Physics.Raycast(transform.position, turn * offset, probe + 1f)) wanted -= side * 0.25f;
        }
        if (offset.sqrMagnitude < 0.01f) Debug.Log("Arrived at " + name);
        velocity = Vector3.Lerp(velocity, wanted, 1f - Mathf.Exp(-8f * dt));
        return velocity;
    }

`;
  const script = (number) => `using UnityEngine;

public class Mover${number} : MonoBehaviour
{
    public const float TurnDegrees = ${number % 90}f;
    [SerializeField] float speed = 3f;
    Vector3 velocity;

    public static Vector3 Limit(Vector3 v, float most) { return v.magnitude > most ? v.normalized * most : v; }

${Array.from({ length: 5 + (number % 25) }, (_, each) => method(each, `Mover${(number * 7 + (each % 4)) % fileCount}`)).join('')}}
`;
  const scripts = Array.from({ length: fileCount }, (_, number) => [
    `Assets/Area${number % 10}/Mover${number}.cs`,
    script(number),
  ]);
  return { ...Object.fromEntries(scripts), 'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 6000.0.1f1\n' };
}

const ORBIT_STEPS = 200;

/** A loop with calls, a branch and vector arithmetic, and the same in JavaScript to say what it must give. */
export const ORBIT = {
  source: `using UnityEngine;

public static class Orbit
{
    const float Mass = 10f;

    static Vector3 Pull(Vector3 position)
    {
        float distance = position.magnitude;
        return position * (-Mass / (distance * distance * distance));
    }

    static void Fly()
    {
        Vector3 position = new Vector3(5f, 0f, 1f);
        Vector3 velocity = new Vector3(0f, 1.25f, 0f);
        for (int step = 0; step < ${ORBIT_STEPS}; step++)
        {
            velocity += Pull(position) * 0.02f;
            if (step % 4 == 0) velocity *= 0.999f;
            position += velocity * 0.02f;
        }
        Vector3 result = position;
    }
}
`,
  result() {
    let [position, velocity] = [
      [5, 0, 1],
      [0, 1.25, 0],
    ];
    for (let step = 0; step < ORBIT_STEPS; step++) {
      const [pull, drag] = [-10 / Math.hypot(...position) ** 3, step % 4 === 0 ? 0.999 : 1];
      velocity = velocity.map((part, axis) => (part + position[axis] * pull * 0.02) * drag);
      position = position.map((part, axis) => part + velocity[axis] * 0.02);
    }
    return position;
  },
};
