import type { GameId } from '../engine/game';
import type { Hero, Knack } from '../engine/hero';
import { counted } from '../engine/words';
import { traitAmount } from './traits';

/** In a run of the caverns, and in each room. */
const USES: Record<GameId, number> = { caverns: 3, room: 2 };

export const knackUses = (hero: Hero | null, game: GameId): number =>
  hero?.knack ? USES[game] + traitAmount(hero, 'resolve') : 0;

/** A knack's figures in one game, with the rule that is written from them. Each game has its effects. */
interface KnackTerms {
  /** In paces. */
  range: number;
  /** Its other figure: the rule says what of. */
  amount: number;
  about: string;
}

const terms = (range: number, amount: number, about: (within: string, amount: number) => string): KnackTerms => ({
  range,
  amount,
  about: about(`within ${counted(range, 'pace')}`, amount),
});

export const CAVERNS_KNACKS: Record<Knack, KnackTerms> = {
  topple: terms(
    4,
    3,
    (near, n) => `A pillar ${near} falls on the ${n} squares beyond it, or a wall on a foe beside it, as a roof would.`,
  ),
  voice: terms(
    9,
    5,
    (near, n) => `Calls from any square ${near}, seen or not. Every helper within ${n} of it goes to look.`,
  ),
  hush: terms(6, 0, (near) => `A foe ${near} that isn't alert falls asleep where it stands.`),
  thicket: terms(5, 0, (near) => `Tall fungus springs up round a square ${near}. It hides you, and it burns.`),
  shove: terms(3, 0, (near) => `A rush drives a foe ${near} back 3 squares, onto whatever is there. Rock dazes it.`),
  leap: terms(
    4,
    0,
    (near) => `You spring to a square ${near}, unseen on the way and silently; but not in the Keeper's cave.`,
  ),
  challenge: terms(
    7,
    8,
    (near, n) => `A foe ${near} is roused and comes for you. Its helpers stand dazed for ${n} moves.`,
  ),
  pin: terms(7, 5, (near, n) => `An arrow snares a foe ${near} for ${n} moves. It turns to see who shot.`),
  swap: terms(
    5,
    0,
    (near) => `You change places with a foe ${near} that isn't alert or the Keeper, and it sleeps or watches on.`,
  ),
  kindle: terms(6, 0, (near) => `Sets fire to a square ${near}, with no oil and no light to give you away.`),
  dread: terms(
    5,
    5,
    (near, n) => `A foe ${near}, even an alert one, forgets you and backs ${n} squares straight away.`,
  ),
  light: terms(6, 4, (near, n) => `A flash ${near} dazzles all on or beside its square for ${n} moves, and glows on.`),
};

export const ROOM_KNACKS: Record<Knack, KnackTerms> = {
  topple: terms(
    2,
    6,
    (near, n) => `Brings down the inner walls beside you, and dazes monsters ${near}. It carries ${n}.`,
  ),
  voice: terms(10, 5, (near, n) => `Calls from any square ${near}. It carries ${n}.`),
  hush: terms(4, 10, (near, n) => `A monster ${near} that isn't alert dozes, deaf, for ${n} moves.`),
  thicket: terms(
    4,
    2,
    (near, n) => `Briars grow on a square ${near}. Hurrying monsters within ${n} of it lose every other move.`,
  ),
  shove: terms(
    1,
    4,
    (_, n) => `Drives a monster beside you back ${n} squares. A wall dazes it; another monster fights it.`,
  ),
  leap: terms(3, 0, (near) => `You spring silently to a square ${near}, over walls and monsters.`),
  challenge: terms(
    5,
    2,
    (near, n) => `A monster ${near} comes to your side, alert, and waits ${n} moves for your blow.`,
  ),
  pin: terms(7, 4, (near, n) => `An arrow holds a monster ${near} for ${n} moves. It is alert, and still hears.`),
  swap: terms(5, 0, (near) => `You change places with a monster ${near} that isn't alert. Takes no time.`),
  kindle: terms(5, 3, (near, n) => `A monster ${near} loses half its health for good, and is dazed for ${n} moves.`),
  dread: terms(4, 7, (near, n) => `A monster ${near}, even a hunting one, runs up to ${n} squares straight away.`),
  light: terms(
    8,
    3,
    (near, n) => `A lasting light ${near}. Monsters on or beside its square are dazed for ${n} moves.`,
  ),
};
