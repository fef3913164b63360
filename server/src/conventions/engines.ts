import type { ClipDepth } from '../math/camera';
import type { EulerOrder } from '../math/euler';
import type { Frame } from '../math/frame';
import { sharedFrame, Y_UP_RIGHT_HANDED } from './axes';
import { DECLARED_CONVENTIONS } from './generated';

export type EngineId = 'generic' | keyof typeof DECLARED_CONVENTIONS;
export type AngleUnit = 'degrees' | 'radians';

/** What an answer must name to be unambiguous. */
export interface Convention {
  readonly engine: EngineId;
  readonly title: string;
  readonly frame: Frame;
  readonly clipDepth: ClipDepth;
  /** The engine's default order, in our notation: Blender's `'XYZ'` is `ZYX` here. */
  readonly eulerOrder: EulerOrder;
  /** The unit in which the engine's code writes Euler angles. */
  readonly eulerUnit: AngleUnit;
  /** Its Euler angles are a rotator's pitch, yaw and roll, not x, y and z. */
  readonly hasRotators: boolean;
  /** The order of the arguments of its quaternion constructor. */
  readonly quaternionOrder: 'xyzw' | 'wxyz';
  /** Its 2D is the screen's: in pixels, with Y pointing down. */
  readonly isScreen2D: boolean;
  /** A camera that is not turned looks along the frame's forward axis. Blender's looks down. */
  readonly camerasLookForward: boolean;
}

/** An engine states its title and frame, and where else it differs from the generic convention. */
export type DeclaredConvention = Pick<Convention, 'title' | 'frame'> & Partial<Omit<Convention, 'engine'>>;

const GENERIC: Convention = {
  engine: 'generic',
  title: 'Generic',
  frame: Y_UP_RIGHT_HANDED,
  clipDepth: 'minusOneToOne',
  eulerOrder: 'YXZ',
  eulerUnit: 'radians',
  hasRotators: false,
  quaternionOrder: 'xyzw',
  isScreen2D: false,
  camerasLookForward: true,
};

export const CONVENTIONS = Object.fromEntries(
  Object.entries<DeclaredConvention>({ generic: GENERIC, ...DECLARED_CONVENTIONS }).map(([engine, declared]) => [
    engine,
    { ...GENERIC, ...declared, engine, frame: sharedFrame(declared.frame) },
  ]),
) as Readonly<Record<EngineId, Convention>>;

export const ENGINE_IDS = Object.values(CONVENTIONS).map(({ engine }) => engine);

export function isEngineId(text: string): text is EngineId {
  return Object.hasOwn(CONVENTIONS, text);
}
