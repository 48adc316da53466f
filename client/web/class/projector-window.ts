/** Call it in the press itself, or the browser will block the window. */
export function openProjector(path = 'about:blank'): Window | null {
  return open(path, '_blank', 'popup,width=1280,height=720');
}
