import Scheduler from 'rot-js/lib/scheduler/action.js';

/** How long the player takes over one step. A monster with a pace of 6 is twice as quick. */
export const STEP_TICKS = 12;

interface Actor {
  /** Ticks until its next move; at least 1. */
  wait: number;
}

/** Lets the ticks pass, and each actor move as often as its pace allows. `act` returns the ticks until its next move. */
export function passTime<A extends Actor>(actors: readonly A[], ticks: number, act: (actor: A) => number): void {
  // Filled afresh from whole numbers, so that the order survives a save exactly.
  const scheduler = new Scheduler<A>();
  for (const actor of actors) {
    if (actor.wait <= ticks) scheduler.add(actor, false, actor.wait);
    else actor.wait -= ticks;
  }
  for (let actor: A | null = scheduler.next(); actor; actor = scheduler.next()) {
    const pace = act(actor);
    const overrun = scheduler.getTime() + pace - ticks;
    if (overrun > 0) actor.wait = overrun;
    else scheduler.add(actor, false, pace);
  }
}
