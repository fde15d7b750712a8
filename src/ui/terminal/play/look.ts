import { holds } from '../../../engine/area';
import { bearing, beside, type Direction, type Square, stepsApart } from '../../../engine/grid';
import { kindOf } from '../../../engine/ground';
import { markAt, type View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { wayOf } from '../keymap';
import { type Canvas, type Row, span } from '../kit/canvas';
import { type Hint, hints } from '../kit/frame';
import { paintScene } from '../panes/scene';
import type { Sitting } from './sitting';

const HINTS: Hint[] = [
  ['←↑↓→', 'look about'],
  ['Tab', 'next thing', 'tab'],
  ['Esc', 'back', 'escape'],
];

function describe(view: View, square: Square): Row[] {
  const figures = view.figures.filter(({ at }) => at === square);
  const terrain = kindOf(markAt(view, square));
  const notes = [
    terrain === 'unknown' ? 'darkness' : terrain,
    terrain !== 'unknown' && terrain !== 'edge' && !holds(view.sight, square) && 'remembered',
    holds(view.watched, square) && 'in a foe’s sight or reach',
  ];
  const where = square === view.player ? 'You stand here' : capitalise(bearing(view.player, square));
  return [
    span(`${where}: ${notes.filter(Boolean).join(', ')}.`, 'quiet'),
    ...figures.flatMap(({ name, about, mood, kind }) => [span(mood ? `${name}, ${mood}` : name, kind), about]),
  ];
}

/** Moves the cursor over the grid and describes what is under it. It starts on the nearest foe or thing. */
export async function look(sitting: Sitting): Promise<void> {
  const { view } = sitting;
  const remoteness = ({ at, mood }: View['figures'][number]): number => stepsApart(view.player, at) + (mood ? 0 : 100);
  const sights = [...new Set(view.figures.toSorted((a, b) => remoteness(a) - remoteness(b)).map(({ at }) => at))];
  let focus = sights[0] ?? view.player;
  const paint = (canvas: Canvas): void => {
    const line = paintScene(canvas, { ...sitting.scene, focus, notices: describe(view, focus) });
    hints(canvas, line.x + 1, line.y, HINTS);
  };
  for (;;) {
    const key = await sitting.key(paint);
    const action = sitting.keys.actionOf(key);
    if (key === 'tab') focus = sights[(sights.indexOf(focus) + 1) % sights.length] ?? focus;
    else if (key.startsWith('square ')) focus = Number(key.slice(7));
    else if (action && wayOf(action)) focus = beside(focus, action.slice(5) as Direction) ?? focus;
    else return;
  }
}
