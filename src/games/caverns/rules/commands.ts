import { Commands } from '../../../engine/commands';
import type { Refusal } from '../../../engine/game';
import { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import type { Reason } from '../questions';
import type { CavernsSetup, State } from '../state';
import { drop, take } from './carrying';
import { drink, eat } from './consuming';
import { attack } from './fighting';
import { lamp } from './lamp';
import { flee, go } from './leaving';
import { examine } from './searching';
import { step } from './stepping';
import { talk } from './talking';
import { throwing } from './throwing';
import { basket, buy, leave, sell } from './trading';
import { travel } from './travelling';
import { use } from './using';
import { linger, wait } from './waiting';

export const COMMANDS = new Commands<Delve, Reason>(
  {
    step,
    go,
    attack,
    flee,
    throw: throwing,
    take,
    examine,
    talk,
    eat,
    drink,
    use,
    lamp,
    drop,
    travel,
    wait,
    linger,
    basket,
    buy,
    sell,
    leave,
  },
  (delve) => delve.tell({ type: 'declined' }),
);

export function play(setup: CavernsSetup, state: State, command: string): CavernsEvent[] | Refusal {
  if (state.fate) return { refused: 'The run is over.' };
  const delve = new Delve(setup, state);
  return COMMANDS.run(delve, command) ?? delve.events;
}
