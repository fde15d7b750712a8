import type { Game, GameId } from '../engine/game';
import { caverns } from './caverns/game';
import { room } from './room/game';

const GAMES: Record<GameId, Game> = { caverns, room };

export const gameOf = (id: GameId): Game => GAMES[id];
