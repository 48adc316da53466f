/** Whether any site may frame the page at this path, which is below the app's root. Such pages hold no one's seat. */
export function isEmbeddable(path: string): boolean {
  return /^(learn|play|write|monks|replay\/[^/]+)\/?$/i.test(path);
}
