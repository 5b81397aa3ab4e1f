# Each folder is a target that embeds its files when linked.
