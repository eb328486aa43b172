-- This shares its name with one of the package's models, which must go on using its own.
{{ config(alias='namesake') }}

select {{ setting('owner') }} as owner
