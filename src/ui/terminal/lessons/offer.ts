import { loadProfile, remember } from '../../../storage/profile';
import { listRuns } from '../../../storage/runs/history';
import { confirm } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';

const OFFER = 'New here? The lessons teach both games in about five minutes. Take them now?';

export const takeLessons = async (terminal: Terminal): Promise<void> =>
  void (await (await import('./lessons')).learn(terminal));

/** Once ever, to somebody who has played no run and hasn't turned tips off. */
export async function offerLessons(terminal: Terminal, under: Layer): Promise<void> {
  if (!terminal.settings.tips || loadProfile().knowsOfLessons) return;
  remember({ knowsOfLessons: true });
  if (listRuns().runs.length === 0 && (await confirm(terminal, under, OFFER))) await takeLessons(terminal);
}
