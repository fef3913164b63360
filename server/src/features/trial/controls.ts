import type { TrialInput } from '../../flow/trial';
import { display } from '../../language/display';
import { walkTrace, type Trace } from '../../language/trace';
import { toDegrees } from '../../math/scalar';
import { ORIGIN, type Vec3 } from '../../math/vector';
import type { Handle, NumberHandle, PointHandle, RingHandle } from '../../protocol/handle';
import type { Control } from '../../protocol/trial';
import { AXIS_INKS } from '../scene/marks';
import { eulerSteps, gimbalAt, ringRadius } from '../scene/pictures/euler-steps';
import type { Experiment } from './experiment';
import { isWhole } from './input-text';
import { rangeOf, stepWithin } from './ranges';
import { isPlace } from './roles';
import { placementOf, spellInput, type Field } from './spelling';
import type { Figure, Stage } from './stage';
import { knownIn } from './subject';

const ORIGINS: Record<TrialInput['origin'], string> = {
  example: 'an example value',
  initialiser: 'its initialiser',
  default: "the parameter's default",
  given: 'from a given',
  tried: 'your value',
  live: 'from the debugger',
};

/** Beyond this, a list or a matrix is changed by typing. */
const MAX_FIELDS = 24;

/**
 * One for each input, with the poses first. Of those that `mayBeStaged`, objects are drawn, and the places that the
 * subject rests on. A direction may be in any object's space, so it is drawn only where the subject names it.
 */
export function controlsOf(
  experiment: Experiment,
  stage: Stage,
  subject: Trace | undefined,
  mayBeStaged: (input: TrialInput) => boolean,
): Control[] {
  const used = new Set(knownIn(subject)?.assumptions.map(({ name }) => name));
  const named = new Set(subject ? walkTrace(subject).map(({ label }) => label) : []);
  const isShown = ({ name, start, role }: TrialInput) =>
    role === 'pose' ||
    (used.has(name) && (named.has(name.replace(/^.*\./, '')) || (start !== undefined && isPlace(name, start))));
  return experiment.inputs
    .toSorted((a, b) => Number(b.role === 'pose') - Number(a.role === 'pose'))
    .map((input) => ({
      ...controlOf(experiment, stage, input),
      isUsed: used.has(input.name),
      isStaged: mayBeStaged(input) && isShown(input),
    }));
}

function controlOf(experiment: Experiment, stage: Stage, input: TrialInput): Omit<Control, 'isUsed' | 'isStaged'> {
  const { name, start, chosen } = input;
  const value = chosen ?? start;
  const problem = experiment.problems.get(name);
  const spelled = value && spellInput(value, experiment.convention);
  const fields = spelled && spelled.fields.length <= MAX_FIELDS ? spelled.fields : [];
  const figure = value && stage.figureOfInput(name, value);
  return {
    name,
    text: spelled?.text ?? '',
    fixed: value && !spelled ? display(value, stage.digits) : undefined,
    origin: chosen ? ORIGINS.tried : start ? ORIGINS[input.origin] : 'its type is not known, so it has no value yet',
    isChanged: chosen !== undefined || problem !== undefined,
    problem,
    toggle: value?.kind === 'boolean' ? value.value : undefined,
    handles: [
      ...fields.map((field, index) => numberHandle(experiment, input, field, index)),
      ...(figure ? handlesOnStage(figure, fields, stage.size) : []),
    ],
    item: figure?.item,
  };
}

function numberHandle(experiment: Experiment, input: TrialInput, field: Field, index: number): NumberHandle {
  const { group, label, literal, unit } = field;
  const value = input.start ?? input.chosen;
  const whole = value && isWhole(experiment.analysis, value);
  const range = rangeOf(experiment, input, field);
  const step = unit === 'degrees' ? 1 : stepWithin(range);
  return {
    kind: 'number',
    id: `number ${index}`,
    group,
    label,
    literals: [{ ...literal, whole }],
    step: whole ? Math.max(1, step) : step,
    range: value?.kind === 'number' ? range : undefined,
  };
}

function handlesOnStage(figure: Figure, fields: readonly Field[], size: number): Handle[] {
  const { exhibit, tips, anchor = ORIGIN } = figure;
  const inGroup = (group: string) => fields.filter((field) => field.group === group);
  const points = tips.flatMap(({ group, at }): PointHandle[] => {
    const literals = inGroup(group).map(({ literal }) => literal);
    const label = exhibit.label + group.replace(/\.?position$/, '');
    const axes = literals.map((_, axis) => axis);
    return literals.length > 0
      ? [{ kind: 'point', id: `point ${group}`, label, ink: exhibit.ink, at, axes, literals }]
      : [];
  });
  return [...points, ...rings(figure, inGroup(placementOf(exhibit.value) ? 'rotation' : ''), anchor, size)];
}

/** One for each Euler angle, carried by those outside it as in a gimbal. */
function rings({ exhibit, rotation }: Figure, fields: readonly Field[], center: Vec3, size: number): RingHandle[] {
  const steps = rotation ? eulerSteps(exhibit, rotation) : [];
  const { axes } = gimbalAt(steps, 3);
  return steps.flatMap(({ name, axis, sign }, index): RingHandle[] => {
    const field = fields.find(({ label }) => label === name);
    if (!field) return [];
    const rate = sign * (field.unit === 'degrees' ? toDegrees(1) : 1);
    const place = { center, axis: axes[index], radius: size * ringRadius(index) };
    const label = `${exhibit.label} ${name}`;
    return [
      {
        kind: 'ring',
        id: `ring ${axis}`,
        label,
        ink: AXIS_INKS[axis],
        ...place,
        literals: [{ ...field.literal, rate }],
      },
    ];
  });
}
