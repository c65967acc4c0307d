import 'reflect-metadata';
import { Container, type ServiceIdentifier } from 'inversify';

/** An inversify container that can list its bindings, each with the plugin that made it. */
export class PluginContainer extends Container {
  /** The plugin that is being installed. */
  plugin = '';
  private readonly owners = new Map<string, string[]>();

  override bind<Value>(id: ServiceIdentifier<Value>) {
    this.record(id);
    return super.bind(id);
  }

  override rebind<Value>(id: ServiceIdentifier<Value>) {
    this.record(id);
    return super.rebind(id);
  }

  /** The string identifiers that are bound, oldest first. */
  ids(): string[] {
    return [...this.owners.keys()].filter((id) => this.isBound(id));
  }

  /** The plugins that have bound an identifier, in order. The last one's binding holds. */
  ownersOf(id: string): readonly string[] {
    return this.owners.get(id) ?? [];
  }

  private record(id: ServiceIdentifier): void {
    if (typeof id === 'string') this.owners.set(id, [...this.ownersOf(id), this.plugin]);
  }
}
