// The entry of every npm script. It keeps to old syntax so that an old Node gets as far as the message.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) {
  import('./commands.js');
} else {
  console.error(
    `Hanoi Live needs Node 20.19+ or 22.12+, and this is ${process.version}. Get one at https://nodejs.org.`,
  );
  process.exitCode = 1;
}
