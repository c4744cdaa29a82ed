// Browser tests reach this, so it must not load the compiler.
export const effect = (preset, params = {}) => ({ authored: { preset, params } });
export const fx = (preset, params = {}) => ({ authored: { level: 'formula', preset, params } });
export const formula = (expr) => ({ authored: { level: 'free' }, expr });

export const gainPoints = (amount, owner = 'player') => effect('gain', { tracker: 'points', amount, owner });
export const verb = (label, ...effects) => ({ label, enabled: true, ...effect('custom', { effects }) });
export const everyoneHasPlayed = formula({ '>=': [{ var: 'turn' }, { var: 'players' }] });
