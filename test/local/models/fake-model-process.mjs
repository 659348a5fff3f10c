import process from 'node:process';

const { threads } = JSON.parse(process.argv[2]);

process.on('message', ({ id, input }) => {
  if (input === 'die') process.exit(3);
  const refused = input === 'refuse';
  process.send(refused ? { id, error: 'Never', refused } : { id, output: input.toUpperCase() });
});
process.send(threads > 0 ? { id: 0 } : { id: 0, error: 'No threads', refused: false });
