"""The screens at which a child makes their own sandman, or finds him among the others."""
