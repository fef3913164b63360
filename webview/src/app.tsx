import { useEffect, useState } from 'preact/hooks';
import type { ToPanel } from '../../server/src/protocol/panel';
import type { Item } from '../../server/src/protocol/scene';
import { ClockBar } from './clock-bar';
import { Forms } from './details/forms';
import { ItemRow } from './details/item-row';
import { NumberRows } from './details/number-rows';
import { PausedFrame } from './details/paused-frame';
import { Section } from './details/section';
import type { Grip } from './drag';
import { listen, savedView, saveView, send } from './host';
import { usePalette } from './palette';
import { Pictures } from './pictures';
import { TrialBar } from './trial/trial-bar';
import { TrialDetails, TrialFindings } from './trial/trial-details';
import { useInputs } from './trial/use-inputs';
import { Welcome } from './welcome';

export function App() {
  const [result, setResult] = useState<ToPanel>();
  const [chosenId, setChosenId] = useState<string>();
  const [hidden, setHidden] = useState(savedView().hidden ?? []);
  const [preferred, setPreferred] = useState(savedView().preferred ?? []);
  const items = result?.scene.items ?? [];
  const tried = result?.trial?.isAway === false ? result.trial.view : undefined;
  const inputs = useInputs(tried);
  const palette = usePalette([...(tried?.study ? [] : inputs.shown.map(({ item }) => item)), ...items]);

  useEffect(() => {
    const stop = listen(setResult);
    send({ kind: 'ready' });
    return stop;
  }, []);
  useEffect(() => saveView({ hidden, preferred }), [hidden, preferred]);

  if (!result) return null;
  const chosen =
    items.find(({ id }) => id === chosenId) ??
    items.findLast(({ isMain }) => isMain) ??
    items.findLast(({ source }) => source?.selected) ??
    items.at(-1);
  const frame = result.frame && (
    <PausedFrame frame={result.frame} onAct={(action) => send({ kind: 'frame', action })} />
  );
  if (!chosen && !tried && frame) return <main>{frame}</main>;
  if (!chosen && !tried) return <Welcome trouble={result.scene.trouble} />;

  const pictureOf = ({ pictures }: Item) =>
    preferred.flatMap((title) => pictures.filter((picture) => picture.title === title)).at(0) ?? pictures.at(0);
  const gripsOf = ({ id, handles }: Item): Grip[] => handles.map((handle) => ({ handle, target: { item: id } }));
  const shown = items.flatMap((item) => {
    const picture = hidden.includes(item.id) ? undefined : pictureOf(item);
    return picture ? [{ item, picture, grips: gripsOf(item), chosen: item === chosen, tab: preferred.at(0) }] : [];
  });
  const numbers = (chosen ? gripsOf(chosen) : []).flatMap(({ handle, target }) =>
    handle.kind === 'number' ? [{ handle, target }] : [],
  );
  const toggleHidden = (id: string) =>
    setHidden(hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]);
  const notice = result.refusal ?? result.scene.trouble;

  return (
    <>
      {result.trial && <TrialBar trial={result.trial} />}
      <main class={tried ? `panel trying ${tried.study?.kind ?? ''}` : 'panel'}>
        <Pictures
          shown={[...inputs.shown, ...shown]}
          palette={palette}
          chosen={chosen}
          picture={chosen && pictureOf(chosen)}
          notice={notice}
          onPrefer={(title) => setPreferred([...new Set([title, ...preferred])])}
        >
          {result.scene.hasClock && <ClockBar shownSeconds={result.clockSeconds} />}
          {tried && <TrialFindings view={tried} chosen={chosen} />}
        </Pictures>
        <div class="details">
          {tried && <TrialDetails view={tried} palette={palette} {...inputs} />}
          {frame}
          <Section title="Values">
            <ul class="items">
              {items.map((item) => (
                <ItemRow
                  key={item.id}
                  item={item}
                  palette={palette}
                  chosen={item === chosen}
                  alone={items.length === 1}
                  foreign={item.axes.engine !== chosen?.axes.engine}
                  hidden={hidden.includes(item.id)}
                  onChoose={() => setChosenId(item.id)}
                  onToggleHidden={() => toggleHidden(item.id)}
                />
              ))}
            </ul>
          </Section>
          {numbers.length > 0 && (
            <Section title="Adjust">
              <NumberRows numbers={numbers} />
            </Section>
          )}
          {chosen && chosen.forms.length > 0 && (
            <Section title="Forms">
              <Forms forms={chosen.forms} />
            </Section>
          )}
        </div>
      </main>
    </>
  );
}
