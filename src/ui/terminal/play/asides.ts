import { confirm } from '../kit/confirm';
import { read } from '../kit/pager';
import { packInFull } from '../panes/pack';
import { packTitle } from '../panes/status';
import { look } from './look';
import type { Sitting } from './sitting';

async function hint(sitting: Sitting): Promise<void> {
  const question = 'A run with a hint never ranks. Take one?';
  if (sitting.active.run.marks.size === 0 && !(await confirm(sitting.terminal, sitting.paint, question))) return;
  const { command, reason } = sitting.active.hint();
  const action = sitting.keys.actionFor(command);
  sitting.say(`Hint: ${command}${action ? ` (${sitting.keys.label(action)})` : ''}. ${reason}`, 'cue');
}

function save(sitting: Sitting): void {
  const trouble = sitting.active.save();
  sitting.say(trouble ?? 'Saved.', trouble ? 'danger' : 'good');
}

/** The actions that are no move, and so may be taken while a question stands or at a counter. */
export const ASIDES: Partial<Record<string, (sitting: Sitting) => void | Promise<void>>> = {
  look,
  hint,
  save,
  inspect: async (sitting: Sitting): Promise<void> =>
    sitting.closedBy(await read(sitting.terminal, packTitle(sitting.view), packInFull(sitting.view))),
  history: async (sitting: Sitting): Promise<void> =>
    sitting.closedBy(await read(sitting.terminal, 'Messages', sitting.active.run.log, true)),
};
