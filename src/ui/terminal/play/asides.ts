import type { Action } from '../../../storage/key-bindings';
import { read } from '../kit/pager';
import { packInFull } from '../panes/pack';
import { packTitle } from '../panes/status';
import { actionFor, labelOf } from './keys';
import { look } from './look';
import type { Sitting } from './sitting';

function hint(sitting: Sitting): void {
  const { command, reason } = sitting.active.hint();
  const action = actionFor(command);
  sitting.say(`Hint: ${command}${action ? ` (${labelOf(sitting.keys, action)})` : ''}. ${reason}`, 'cue');
}

function save(sitting: Sitting): void {
  const trouble = sitting.active.save();
  sitting.say(trouble ?? 'Saved.', trouble ? 'danger' : 'good');
}

/** The actions that are no move, and so may be taken while a question stands or at a counter. */
export const ASIDES: Partial<Record<Action, (sitting: Sitting) => void | Promise<void>>> = {
  look,
  hint,
  save,
  inspect: async (sitting: Sitting): Promise<void> =>
    sitting.closedBy(await read(sitting.terminal, packTitle(sitting.view), packInFull(sitting.view))),
  history: async (sitting: Sitting): Promise<void> =>
    sitting.closedBy(await read(sitting.terminal, 'Messages', sitting.active.run.log, true)),
};
