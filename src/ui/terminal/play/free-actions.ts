import { confirm, yesOrNo } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import { read } from '../kit/pager';
import { type Hint, hintRow, span } from '../kit/text';
import { showPack } from '../panes/pack';
import { saying } from '../run-screen/screen-state';
import { look } from './look';
import type { PlaySession } from './play-session';

const HINT_WARNING = 'A run with a hint never ranks. Take one?';

async function hint(session: PlaySession, page?: Layer): Promise<void> {
  const { terminal, active, keys, layer } = session;
  const aside = saying('Yes or no?', () => [span(HINT_WARNING, 'key')]);
  const asking = (hints: Hint[]): Layer => layer.showing({ aside, lastLine: () => hintRow(hints) });
  if (
    active.run.marks.size === 0 &&
    !(await (page ? confirm(terminal, page, HINT_WARNING) : yesOrNo(terminal, asking)))
  )
    return;
  const { command, reason } = active.hint();
  const label = keys.label(keys.actionFor(command) ?? command);
  session.say(`Hint: ${command}${label && ` (${label})`}. ${reason}`, 'cue');
}

function save(session: PlaySession): void {
  const trouble = session.active.save();
  session.say(trouble ?? 'Saved.', trouble ? 'danger' : 'good');
}

async function inspect(session: PlaySession): Promise<void> {
  session.closedBy(await showPack(session.terminal, session.view.pack));
}

async function history(session: PlaySession): Promise<void> {
  session.closedBy(await read(session.terminal, 'Messages', session.active.run.log, true));
}

/** The actions that are no move, and so may be taken while a question stands or at a counter, whose `page` they get. */
export const FREE_ACTIONS: Partial<Record<string, (session: PlaySession, page?: Layer) => void | Promise<void>>> = {
  look,
  hint,
  save,
  inspect,
  history,
};
