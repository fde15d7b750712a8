import type { Delve } from '../delve';

/** An artefact has been lifted for the first time. */
export function raiseDoom(delve: Delve, artefact: string): void {
  const { state } = delve;
  state.lifted = [...state.lifted, artefact];
  const doom = state.lifted.length;
  if (delve.wrath > (state.wrath[doom - 1] ?? 0)) delve.tell({ type: 'doom', doom, wound: delve.wrath });
}
