import type { Blow } from '../../../engine/duel';
import type { FightBegun } from '../../../engine/fight-story';
import type { NarratedEvent } from '../../../engine/run/move';
import { isCreature } from '../../../engine/view';
import { nameOfFoe } from '../../../engine/words';
import type { Animator } from '../kit/terminal';
import { bar, clip, padded, type Row, type Span, span } from '../kit/text';
import type { Ink } from '../kit/theme';
import { byNearness } from '../panes/legend';
import type { RunLayer } from './run-layer';
import type { ScreenState } from './screen-state';

/** In milliseconds: all the rounds of a fight, the slowest of them, and the pause on the last blow. */
const PACE = { fight: 1100, slowest: 220, last: 450 };
const ROUNDS_SHOWN = 2;

type Round = NarratedEvent & Blow;

function fightsIn(events: readonly NarratedEvent[]): { begun: FightBegun; rounds: Round[] }[] {
  const fights: ReturnType<typeof fightsIn> = [];
  for (const event of events) {
    if (event.type === 'fight') fights.push({ begun: event as NarratedEvent & FightBegun, rounds: [] });
    if (event.type === 'blow') fights.at(-1)?.rounds.push(event as Round);
  }
  return fights;
}

const hurtsPlayer = ({ kind }: Blow): boolean => kind === 'hurt' || kind === 'fire';

function fightRows({ setup, view }: ScreenState, begun: FightBegun, rounds: Round[], width: number): Row[] {
  const now = rounds.at(-1) as Round;
  const side = (name: string, health: number, max: number, ink: Ink, isStruck: boolean): Span[] => [
    span(`${padded(name, 10)} `, 'strong'),
    ...bar(health, max, width - 19, ink),
    span(`${health}`.padStart(4), 'strong'),
    span(isStruck && now.wound > 0 ? ` -${now.wound}` : '', 'danger'),
  ];
  const told = Array.from({ length: ROUNDS_SHOWN }, (_, i) => rounds[rounds.length - ROUNDS_SHOWN + i]);
  return [
    side(setup.name, now.health, view.meters[0]?.max ?? begun.health, 'good', hurtsPlayer(now)),
    side(nameOfFoe(`${begun.foe}`), now.foeHealth, begun.foeHealth, 'bad', !hurtsPlayer(now)),
    ...told.map((round) => span(clip(round?.text ?? '', width), round === now ? now.tone : 'old')),
  ];
}

/** Plays out each fight of a move beside the cave as it stood before, where whoever is struck flashes. Any key cuts it short. */
export async function showFights(
  animator: Animator,
  layer: RunLayer,
  before: ScreenState,
  events: readonly NarratedEvent[],
  speed: number,
): Promise<void> {
  if (!animator.settings.animation) return;
  for (const { begun, rounds } of fightsIn(events)) {
    const creatures = byNearness(before.view).filter(isCreature);
    const foe = creatures.find(({ name }) => `${begun.foe}`.includes(name));
    const pace = Math.min(PACE.fight / rounds.length, PACE.slowest);
    for (const [index, round] of rounds.entries()) {
      const struck = round.wound === 0 ? undefined : hurtsPlayer(round) ? before.view.player : foe?.at;
      const aside = {
        title: 'Fight',
        rows: (width: number) => fightRows(before, begun, rounds.slice(0, index + 1), width),
      };
      const dwell = index === rounds.length - 1 ? PACE.last : pace;
      if (!(await animator.pause(layer.showing({ ...before, aside, overlay: { highlit: struck } }), dwell / speed)))
        return;
    }
  }
}
