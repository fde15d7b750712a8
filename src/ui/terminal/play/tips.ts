import type { GameId } from '../../../engine/game';
import type { NarratedEvent } from '../../../engine/run/move';
import { loadProfile, remember } from '../../../storage/profile';
import { loadTips } from '../../../storage/texts';

/** How many moves a tip stays up, so that it isn't walked past unread. None outlasts a place or a fight. */
const STAY = 4;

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
    if (++this.age >= STAY || events.some(({ type }) => type === 'place' || type === 'fight')) this.current = null;
    const fresh = events.filter(({ type }) => this.unseen.has(type));
    const event = fresh.find(({ tone }) => tone === 'danger') ?? (this.current === null ? fresh[0] : undefined);
    if (!event) return;
    this.current = this.unseen.get(event.type) ?? null;
    this.age = 0;
    this.unseen.delete(event.type);
    // After the frame is drawn.
    setImmediate(() => remember({ tips: [...loadProfile().tips, `${this.game} ${event.type}`] }));
  }
}
