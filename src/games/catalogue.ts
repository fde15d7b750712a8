import type { Game, GameId } from '../engine/game';

const GAMES: Partial<Record<GameId, Game>> = {};

export const gameOf = (id: GameId): Game => GAMES[id] as Game;
