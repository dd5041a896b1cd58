import fc from 'fast-check';

// Every property runs on the same cases each time; TEST_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1), numRuns: 60 });
