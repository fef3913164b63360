// The one model of a place that we write to. Conversions, pastes, quick fixes and drags all ask it.
export { isFloat, type Destination } from './destination';
export { tidyNumber } from './digits';
export { lookUp, numberStyleOf, spellingOf } from './file-spelling';
export { Gaps } from './gaps';
export { destinationOf, numberDestinationOf } from './locate';
export { linkCode, Linker } from './names';
export { enclose, meantDegrees, NumberWriter } from './numbers';
export { setterOf } from './setters';
export { narrowedFor } from './templates';
