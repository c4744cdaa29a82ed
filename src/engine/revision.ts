/** Goes up whenever a seed and a list of actions would give a different game. */
export const ENGINE_REVISION = 1;
