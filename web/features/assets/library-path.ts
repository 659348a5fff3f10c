/** The library, opened with this search or these filters. */
export function libraryPath(query: Record<string, string>): string {
  return `/assets?${new URLSearchParams(query).toString()}`;
}
