import type { GameEvent } from '../game';
import type { Line } from '../view';
import type { Change } from './changes';

/** An event with its sentence, so that an old run needs no narrator. Its other fields are the game's own. */
export type NarratedEvent = GameEvent & Line;

/** A command, what came of it, and how the view changed. Move 0 is the opening: no command, and the whole view. */
export type RecordedMove = [command: string, events: NarratedEvent[], view: Change];

/** Why a run doesn't rank. */
export const MARKS = ['helped', 'taken over', 'solved', 'scripted', 'not the daily', 'daily retry', 'retry'] as const;
export type Mark = (typeof MARKS)[number];

export const isRetry = (mark: Mark): boolean => mark.endsWith('retry');
