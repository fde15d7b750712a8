import { holds } from '../../../engine/area';
import { type Direction, isEdge, SQUARES, type Square } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { NarratedEvent } from '../../../engine/run/move';
import { type Figure, markAt, type View } from '../../../engine/view';
import type { Sitting } from './sitting';

const STEP_PAUSE = 20;
const TOLLS: Record<string, number> = {
  [GROUND.floor.mark]: 1,
  [GROUND.fungus.mark]: 1,
  [GROUND.rubble.mark]: 4,
  [GROUND.water.mark]: 4,
};
/** A walk goes well out of its way to keep from being seen, or from picking something up. */
const DETOUR = 30;

const isFoe = ({ kind }: Figure): boolean => kind === 'monster' || kind === 'hunter';

/** A walk never leaves the cave or starts a fight, unless that is where it was sent. */
function wayTo(view: View, goals: Square[], intoDark: boolean): Direction | null {
  const toll = (square: Square): number => {
    if (square === view.player) return 1;
    const figures = view.figures.filter(({ at, kind }) => at === square && kind !== 'clue');
    if (figures.some((figure) => isFoe(figure) || figure.kind === 'exit')) return BLOCKED;
    const terrain = markAt(view, square);
    const price = intoDark && terrain === GROUND.unknown.mark && !isEdge(square) ? 2 : TOLLS[terrain];
    if (price === undefined) return BLOCKED;
    return price + (figures.length > 0 || holds(view.watched, square) ? DETOUR : 0);
  };
  return new Distances(goals, toll).wayFrom(view.player);
}

/** A clue that comes with every step, such as a hum, is news only the first time. */
function isNews(before: View, after: View, events: NarratedEvent[], earlier: NarratedEvent[]): boolean {
  const isFamiliar = ({ type, tone }: NarratedEvent): boolean =>
    tone === 'quiet' || (tone === 'cue' && earlier.some((event) => event.type === type));
  const isKnown = ({ name, kind }: Figure): boolean =>
    kind === 'clue' || before.figures.some((old) => old.name === name);
  return events.some((event) => event.text && !isFamiliar(event)) || !after.figures.every(isKnown);
}

/** Steps until there is no way on, something new happens, or a key is pressed. Returns false if it never started. */
async function walk(sitting: Sitting, next: (view: View) => Direction | null): Promise<boolean> {
  const { terminal, active } = sitting;
  for (let steps = 0; steps < SQUARES; steps++) {
    const { view, events: earlier } = active.run;
    const way = next(view);
    if (way === null) return steps > 0;
    const events = await sitting.send(`step ${way}`, steps > 0);
    if (!events || sitting.isAlarmed || active.run.isOver || isNews(view, sitting.view, events, earlier)) break;
    if (terminal.settings.animation && !(await terminal.pause(sitting.paint, STEP_PAUSE))) break;
  }
  return true;
}

export async function walkTo(sitting: Sitting, goal: Square): Promise<void> {
  if (goal === sitting.view.player) return;
  const hasMoved = await walk(sitting, (view) =>
    markAt(view, goal) === GROUND.wall.mark ? null : wayTo(view, [goal], true),
  );
  if (!hasMoved) sitting.say('You know of no way there.');
}

export async function explore(sitting: Sitting): Promise<void> {
  const foe = sitting.view.figures.find(isFoe);
  if (foe) return sitting.say(`Not with a foe so near: ${foe.name}.`);
  const unknown = (view: View): Square[] =>
    Array.from({ length: SQUARES }, (_, square) => square).filter(
      (square) => !isEdge(square) && markAt(view, square) === GROUND.unknown.mark,
    );
  if (!(await walk(sitting, (view) => wayTo(view, unknown(view), false))))
    sitting.say('There is nothing left to explore here.');
}
