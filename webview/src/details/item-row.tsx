import type { Item } from '../../../server/src/protocol/scene';
import { send } from '../host';
import { IconButton } from '../icon-button';
import type { Palette } from '../palette';

interface Props {
  readonly item: Item;
  readonly palette: Palette;
  readonly chosen: boolean;
  readonly alone: boolean;
  /** Its engine is not the one whose axes are drawn. */
  readonly foreign: boolean;
  readonly hidden: boolean;
  readonly onChoose: () => void;
  readonly onToggleHidden: () => void;
}

export function ItemRow({ item, palette, chosen, alone, foreign, hidden, onChoose, onToggleHidden }: Props) {
  const { id, name, source } = item;
  // The grids of a few matrices would push the rest of a selection out of sight.
  const isFolded = !chosen && source?.selected && item.reading && item.value.includes('\n');
  const classes = ['item', chosen && !alone && 'chosen', (hidden || item.stale) && 'faded'];
  return (
    <li class={classes.filter(Boolean).join(' ')}>
      <div class="item-head">
        <button type="button" class="item-name" aria-current={chosen} title={name} onClick={onChoose}>
          <Dot color={palette.color(item.ink)} />
          <span class="code one-line">{name}</span>
        </button>
        {foreign && <span class="badge">{item.axes.engine}</span>}
        <span class={`badge ${item.basis}`}>{item.stale ? 'stale' : item.basis}</span>
        {item.pictures.length > 0 && (
          <IconButton
            icon={hidden ? 'eye-closed' : 'eye'}
            label={`${hidden ? 'Show' : 'Hide'} ${name}`}
            onClick={onToggleHidden}
          />
        )}
        {source && !item.stale && (
          <>
            <IconButton
              icon={source.pinned ? 'pinned' : 'pin'}
              label={`Pin ${name}`}
              pressed={source.pinned}
              onClick={() => send({ kind: source.pinned ? 'unpin' : 'pin', place: source.pin })}
            />
            <IconButton
              icon="go-to-file"
              label={`Go to ${name}`}
              onClick={() => send({ kind: 'reveal', place: source.place })}
            />
          </>
        )}
        {!source && !item.isFixture && (
          <IconButton icon="close" label={`Remove ${name}`} onClick={() => send({ kind: 'remove', id })} />
        )}
      </div>
      <div class="item-body" onClick={onChoose}>
        {isFolded ? <div class="muted one-line">{item.reading}</div> : <div class="item-value code">{item.value}</div>}
        {chosen && item.reading && <div class="muted">{item.reading}</div>}
        {chosen && item.parts.length > 0 && (
          <ul class="parts">
            {item.parts.map((part) => (
              <li>
                <Dot color={palette.color(part.ink)} />
                <span class="code">{part.name}</span>
                <span class="code muted">
                  {part.value.replaceAll(' ', '') === part.name.replaceAll(' ', '') ? '' : part.value}
                </span>
              </li>
            ))}
          </ul>
        )}
        {chosen && item.notes.map((note) => <div class="note muted">{note}</div>)}
      </div>
    </li>
  );
}

export function Dot({ color }: { readonly color: string }) {
  return <span class="dot" style={{ background: color }} />;
}
