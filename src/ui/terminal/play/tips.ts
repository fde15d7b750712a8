import type { GameId } from '../../../engine/game';
import type { NarratedEvent } from '../../../engine/run/move';
import { loadProfile, remember } from '../../../storage/profile';
import { AFTER_FRAME } from '../../../storage/runs/active-run';
import { loadTips } from '../../../storage/texts';

/** How many moves a tip stays up, so that it isn't walked past unread. None outlasts a place, a fight or a foe. */
const STAY = 4;

const endsDanger = ({ type }: NarratedEvent): boolean => type === 'fight' || type === 'beaten';

/** Hints for a new player, each shown once ever: the first time that its event happens while no other tip is new. */
export class Tips {
  current: string | null = null;
  private readonly unseen: Map<string, string>;
  private age = 0;

  constructor(
    private readonly game: GameId,
    wanted: boolean,
  ) {
    const { tips: seen } = loadProfile();
    this.unseen = new Map(wanted ? [...loadTips(game)].filter(([type]) => !seen.includes(`${game} ${type}`)) : []);
  }

  notice(events: readonly NarratedEvent[]): void {
    const end = events.findLastIndex(endsDanger);
    if (++this.age >= STAY || end >= 0 || events.some(({ type }) => type === 'place')) this.current = null;
    // What came before that is over already, and its tip waits for another time.
    const fresh = events.filter(({ type }, index) => index >= end && this.unseen.has(type));
    const event = fresh.find(({ tone }) => tone === 'danger') ?? (this.current === null ? fresh[0] : undefined);
    if (!event) return;
    const foe = 'foe' in event ? `${event.foe}` : 'foe';
    this.current = this.unseen.get(event.type)?.replaceAll('{foe}', () => foe) ?? null;
    this.age = 0;
    this.unseen.delete(event.type);
    setTimeout(() => remember({ tips: [...loadProfile().tips, `${this.game} ${event.type}`] }), AFTER_FRAME);
  }
}
