import type { Blow } from '../../../engine/duel';
import type { FightBegun } from '../../../engine/fight-story';
import { SIZE, yOf } from '../../../engine/grid';
import type { NarratedEvent } from '../../../engine/run/move';
import { capitalise } from '../../../engine/words';
import { type Box, type Canvas, type Span, span } from '../kit/canvas';
import { bar, frame } from '../kit/frame';
import { clamp } from '../kit/list';
import type { Stage } from '../kit/terminal';
import { padded } from '../kit/text';
import type { Ink } from '../kit/theme';
import { CAVE_WIDTH } from './cave';
import { paintScene, type Scene } from './scene';

const HEIGHT = 9;
/** In milliseconds: a whole fight, the quickest and the slowest round, and the pause on the last blow. */
const PACE = { fight: 2400, quickest: 60, slowest: 400, last: 700 };

type Round = NarratedEvent & Blow;

function fightsIn(events: readonly NarratedEvent[]): { begun: FightBegun; rounds: Round[] }[] {
  const fights: ReturnType<typeof fightsIn> = [];
  for (const event of events) {
    if (event.type === 'fight') fights.push({ begun: event as NarratedEvent & FightBegun, rounds: [] });
    if (event.type === 'blow') fights.at(-1)?.rounds.push(event as Round);
  }
  return fights;
}

const healthRow = (name: string, health: number, max: number, ink: Ink): Span[] => [
  span(padded(name, 13), 'strong'),
  span(' '),
  ...bar(health, max, 18, ink),
  span(`${health}`.padStart(4), 'strong'),
];

function paintFight(canvas: Canvas, scene: Scene, begun: FightBegun, rounds: Round[]): Box {
  const line = paintScene(canvas, scene);
  const { x, y: bottom } = line;
  const y = yOf(scene.view.player) < SIZE / 2 ? bottom - 2 - HEIGHT : 1;
  const box = frame(canvas, { x, y, width: CAVE_WIDTH, height: HEIGHT }, `Round ${rounds.length}`, 'any key skips');
  const now = rounds.at(-1) ?? begun;
  const told = rounds.slice(-(box.height - 2));
  canvas.rows(box, [
    healthRow(scene.setup.name, now.health, scene.view.meters[0]?.max ?? begun.health, 'good'),
    healthRow(capitalise(`${begun.foe}`.replace(/^the /, '')), now.foeHealth, begun.foeHealth, 'bad'),
    ...told.map((round) => (round === now ? round : span(round.text, 'old'))),
  ]);
  return line;
}

/** Plays out each fight of a move, round by round, over the scene as it stood before. Any key cuts it short. */
export async function showFights(
  terminal: Stage,
  before: Scene,
  events: readonly NarratedEvent[],
  speed: number,
  paintLastLine: (canvas: Canvas, line: Box) => void,
): Promise<void> {
  if (!terminal.settings.animation) return;
  const scene = { ...before, notices: [] };
  for (const { begun, rounds } of fightsIn(events)) {
    const pace = clamp(PACE.fight / rounds.length, PACE.quickest, PACE.slowest);
    for (let count = 1; count <= rounds.length; count++) {
      const paint = (canvas: Canvas): void =>
        paintLastLine(canvas, paintFight(canvas, scene, begun, rounds.slice(0, count)));
      if (!(await terminal.pause(paint, (count === rounds.length ? PACE.last : pace) / speed))) return;
    }
  }
}
