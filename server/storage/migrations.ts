import { type Kysely, type Migration, Migrator } from 'kysely';
import { StartupError } from '../errors.ts';
import type { Tables } from './schema.ts';

/** A released migration never changes: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-rooms': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('rooms')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('creator', 'text', (column) => column.notNull().unique())
        .addColumn('saved_at', 'bigint', (column) => column.notNull())
        .addColumn('unused', 'integer', (column) => column.notNull())
        .addColumn('snapshot', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_age').on('rooms').columns(['unused', 'saved_at']).execute();
      for (const table of ['journal', 'recent']) {
        await schema
          .createTable(table)
          .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
          .addColumn('version', 'integer', (column) => column.notNull())
          .addColumn('saved_at', 'bigint', (column) => column.notNull())
          .addColumn('events', 'text', (column) => column.notNull())
          .execute();
      }
      await schema.createIndex('journal_by_room').unique().on('journal').columns(['code', 'version']).execute();
      await schema
        .createTable('rounds')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addUniqueConstraint('rounds_of_room', ['code', 'number'])
        .execute();
      await schema
        .createTable('real_names')
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('real_names_key', ['code', 'player'])
        .execute();
      await schema
        .createTable('nodes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('address', 'text', (column) => column.notNull())
        .addColumn('expires_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('owners')
        .addColumn('code', 'text', (column) => column.primaryKey().references('rooms.code').onDelete('cascade'))
        .addColumn('node', 'text', (column) => column.references('nodes.id').onDelete('set null'))
        .addColumn('epoch', 'integer', (column) => column.notNull())
        .execute();
      await schema.createIndex('owners_by_node').on('owners').column('node').execute();
      await schema
        .createTable('probes')
        .addColumn('filler', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '0002-format-2': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema.alterTable('rooms').addColumn('creator_key', 'text').execute();
      await schema
        .createTable('amendments')
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('removed', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('amendments_key', ['code', 'player'])
        .execute();
      await schema
        .createTable('round_parts')
        .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
        .addColumn('round', 'text', (column) => column.notNull())
        .addColumn('part', 'integer', (column) => column.notNull())
        .addColumn('players', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('round_parts_key', ['round', 'part'])
        .execute();
      await schema.createIndex('round_parts_by_room').on('round_parts').column('code').execute();
    },
  },
};

const MIGRATION_TABLE = 'hanoi_migrations';

export async function migrate(db: Kysely<Tables>): Promise<void> {
  await refuseNewerData(db);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: 'hanoi_migration_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

async function refuseNewerData(db: Kysely<Tables>): Promise<void> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === MIGRATION_TABLE)) return;
  const applied = await db
    .withTables<{ [MIGRATION_TABLE]: { name: string } }>()
    .selectFrom(MIGRATION_TABLE)
    .select('name')
    .execute();
  if (applied.some(({ name }) => !(name in MIGRATIONS))) {
    throw new StartupError('This data was saved by a newer Hanoi Live. Upgrade to open it; nothing has been changed.');
  }
}
