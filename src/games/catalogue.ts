import type { Game, GameId } from '../engine/game';
import { caverns } from './caverns/game';
import { room } from './room/game';

// Functions, so that the bundle sets up only the game that is asked for.
const GAMES: Record<GameId, () => Game> = { caverns: () => caverns, room: () => room };

export const gameOf = (id: GameId): Game => GAMES[id]();
