{# No engine has the normal distribution built in. #}

{# Highest power first. #}
{% macro polynomial(x, coefficients) %}
    {% set sum = namespace(sql=double_literal(coefficients[0])) %}
    {% for coefficient in coefficients[1:] %}
        {% set sum.sql = '(' ~ sum.sql ~ ' * (' ~ x ~ ') + ' ~ double_literal(coefficient) ~ ')' %}
    {% endfor %}
    {{ return(sum.sql) }}
{% endmacro %}


{# The z whose two tails hold p, or null unless 0 < p < 1. Wichura (1988), algorithm AS 241. #}
{% macro two_sided_z(p) %}
    {% set half_mass = '((1 - (' ~ p ~ ')) / 2)' %}
    {% set central = '0.180625 - ' ~ half_mass ~ ' * ' ~ half_mass %}
    {% set depth = 'sqrt(ln(' ~ as_double(2) ~ ') - ln(' ~ p ~ '))' %}
    case
        when {{ p }} is null or {{ p }} <= 0 or {{ p }} >= 1 then null
        when {{ p }} >= 0.15 then {{ half_mass }}
            * {{ polynomial(central, [
                2509.0809287301227, 33430.57558358813, 67265.7709270087, 45921.95393154987,
                13731.69376550946, 1971.5909503065513, 133.14166789178438, 3.3871328727963665,
            ]) }}
            / {{ polynomial(central, [
                5226.495278852854, 28729.085735721943, 39307.89580009271, 21213.794301586597,
                5394.196021424751, 687.1870074920579, 42.31333070160091, 1.0,
            ]) }}
        when {{ depth }} <= 5 then
            {{ polynomial(depth ~ ' - 1.6', [
                0.0007745450142783414, 0.022723844989269184, 0.2417807251774506, 1.2704582524523684,
                3.6478483247632045, 5.769497221460691, 4.630337846156546, 1.4234371107496835,
            ]) }}
            / {{ polynomial(depth ~ ' - 1.6', [
                1.0507500716444169e-09, 0.0005475938084995345, 0.015198666563616457, 0.14810397642748008,
                0.6897673349851, 1.6763848301838038, 2.053191626637759, 1.0,
            ]) }}
        else
            {{ polynomial(depth ~ ' - 5', [
                2.0103343992922881e-07, 2.7115555687434876e-05, 0.0012426609473880784, 0.026532189526576124,
                0.29656057182850487, 1.7848265399172913, 5.463784911164114, 6.657904643501103,
            ]) }}
            / {{ polynomial(depth ~ ' - 5', [
                2.0442631033899397e-15, 1.421511758316446e-07, 1.8463183175100548e-05, 0.0007868691311456133,
                0.014875361290850615, 0.1369298809227358, 0.599832206555888, 1.0,
            ]) }}
    end
{% endmacro %}


{# Within 8e-8. Abramowitz and Stegun (1964), formula 26.2.17. Pass a column: it is repeated. #}
{% macro normal_cdf(z) %}
    {% set series = polynomial(
        '1 / (1 + 0.2316419 * abs(' ~ z ~ '))',
        [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.319381530, 0.0]
    ) %}
    0.5 + sign({{ z }}) * (0.5 - exp(-power(least(abs({{ z }}), 30), 2) / 2) / {{ double_literal(2.5066282746310002) }} * {{ series }})
{% endmacro %}
