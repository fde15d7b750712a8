import type { Game, GameId } from '../engine/game';
import { room } from './room/game';

const GAMES: Partial<Record<GameId, Game>> = { room };

export const gameOf = (id: GameId): Game => GAMES[id] as Game;
