// Folders are written without a closing slash.

/** Undefined above the root of a file system, or for a document that has no path. */
export function parentOf(uri: string): string | undefined {
  const root = /^[a-z][\w+.-]*:(?:\/\/[^/]*)?(?=\/)/i.exec(uri)?.[0];
  const slash = uri.lastIndexOf('/');
  return root !== undefined && slash > root.length ? uri.slice(0, slash) : undefined;
}

export function ancestorsOf(uri: string): string[] {
  const ancestors: string[] = [];
  for (let folder = parentOf(uri); folder; folder = parentOf(folder)) ancestors.push(folder);
  return ancestors;
}

/** Escapes as VS Code does, so that a file has one URI whoever names it. */
export function childOf(folder: string, name: string): string {
  const escaped = encodeURIComponent(name.replace(/\p{Surrogate}/gu, '\uFFFD'));
  return `${folder}/${escaped.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}`;
}

/** Follows a relative path as a program writes it, with either kind of slash. */
export function resolvePath(folder: string | undefined, path: string): string | undefined {
  return path.split(/[/\\]/).reduce((uri, part) => {
    if (uri === undefined || part === '' || part === '.') return uri;
    return part === '..' ? parentOf(uri) : childOf(uri, part);
  }, folder);
}

export function nameOf(uri: string): string {
  return decoded(uri.slice(uri.lastIndexOf('/') + 1));
}

/** Equal for two ways of escaping one URI. */
export function decoded(uri: string): string {
  if (!uri.includes('%')) return uri;
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
