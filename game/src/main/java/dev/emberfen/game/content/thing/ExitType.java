package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.yaml.YamlFields;

/** Reads the behaviour {@code exit}. */
record ExitType() implements BehaviourType<Behaviour.Exit> {
    @Override
    public String name() {
        return "exit";
    }

    @Override
    public Class<Behaviour.Exit> behaviourClass() {
        return Behaviour.Exit.class;
    }

    @Override
    public Behaviour.Exit read(YamlFields fields, NameResolver names) {
        return new Behaviour.Exit();
    }
}
