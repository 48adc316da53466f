import { type DestinationStream, destination, type Logger, pino } from 'pino';

/** On standard error, which leaves standard output to people. A line that cannot be written is dropped. */
export function openLog(): Logger {
  let stream: DestinationStream;
  function reopen(): void {
    // Unheard, the error is thrown at whoever logs. A stream that has failed would hoard every later line.
    stream = destination({ dest: 2, sync: true }).on('error', reopen);
  }
  reopen();
  return pino({}, { write: (line) => stream.write(line) });
}
