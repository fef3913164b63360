import { xyzForm } from '../../conventions/euler-forms';
import type { Call } from '../../language/call';
import { optional, theCall } from '../../language/signature';
import { diagonalMatrix, gramSchmidt } from '../../math/affine';
import { fromEuler } from '../../math/euler';
import { columnOf, determinant, identity, multiplyMatrices, transpose } from '../../math/matrix';
import { rotationMatrix, transformDirection } from '../../math/transform';
import { dot, normalize } from '../../math/vector';
import {
  bindLineIndexing,
  bool,
  byLines,
  float,
  fn,
  line,
  long,
  measured,
  radians,
  scaleEntries,
  unitAxis,
  withEntry,
} from '../toolkit';
import {
  eulerOf,
  inverseOf,
  isConformal,
  lookingAt,
  orderOf,
  quatOf,
  rotationOf,
  scaledLocally,
  scaleOf,
  slerpQuats,
  turnAbout,
} from './rotations';
import { bindVariant, real, type Types } from './types';

export function bindBasis({ Basis: B, Quaternion, Vector3: V }: Types): void {
  const [axis, angle] = [unitAxis(V), radians(float)];
  const eulerForm = ({ args }: Call) => {
    const order = args.at(1);
    return xyzForm(orderOf(order?.kind === 'number' ? order.value : undefined), 'radians');
  };
  bindVariant(B, identity(3), (basis) => basis.flat());
  bindLineIndexing(B, V, 'columns');
  B.convertsFrom(Quaternion, (quat) => rotationMatrix(normalize(quat)))
    .constructors(
      byLines(B, V, 'columns'),
      fn([axis, angle], B, turnAbout, { meaning: 'axisAngle', names: 'axis angle' }),
    )
    .fields({ x: line(V, 'columns', 0), y: line(V, 'columns', 1), z: line(V, 'columns', 2) })
    .operators({
      '*': [
        fn([B, B], B, multiplyMatrices, 'multiply'),
        fn([B, V], V, transformDirection, 'transform'),
        fn([V, B], V, (vector, basis) => transformDirection(transpose(basis), vector)),
        fn([B, float], B, scaleEntries),
      ],
      '/': fn([B, float], B, (basis, divisor) => scaleEntries(basis, 1 / divisor)),
    })
    .methods({
      determinant: fn([B], real, determinant),
      inverse: fn([B], B, inverseOf),
      transposed: fn([B], B, transpose),
      orthonormalized: fn([B], B, gramSchmidt),
      is_conformal: fn([B], bool, isConformal),
      get_scale: fn([B], V, scaleOf),
      get_rotation_quaternion: fn([B], Quaternion, rotationOf),
      get_euler: fn([B, optional(long), theCall], measured(V), (basis, order, call) =>
        eulerOf(basis, orderOf(order), call),
      ),
      rotated: fn([B, axis, angle], B, (basis, about, by) => multiplyMatrices(turnAbout(about, by), basis)),
      scaled: fn([B, V], B, (basis, factors) => multiplyMatrices(diagonalMatrix(factors), basis)),
      scaled_local: fn([B, V], B, scaledLocally),
      slerp: fn([B, B, float], B, (from, to, weight) =>
        rotationMatrix(normalize(slerpQuats(quatOf(from), quatOf(to), weight))),
      ),
    });
  ['x', 'y', 'z'].forEach((name, index) => {
    B.methods({ [`tdot${name}`]: fn([B, V], real, (basis, vector) => dot(columnOf(basis, index), vector)) });
    B.statics.add({ [`FLIP_${name.toUpperCase()}`]: B.of(withEntry(identity(3), index, index, -1)) });
  });
  B.statics.add({
    IDENTITY: B.of(identity(3)),
    from_scale: fn([V], B, diagonalMatrix),
    from_euler: fn(
      [radians(V), optional(long)],
      B,
      (angles, order) => rotationMatrix(fromEuler(angles, orderOf(order))),
      {
        meaning: 'euler',
        eulerForm,
        names: 'euler order',
      },
    ),
    looking_at: fn([V, optional(V), optional(bool), theCall], B, lookingAt),
  });
}
