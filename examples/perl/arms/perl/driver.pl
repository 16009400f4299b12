package Driver;
use strict;
use IO::Handle;
use JSON::PP ();
use Scalar::Util qw(looks_like_number);
my $json = JSON::PP->new->utf8->ascii->allow_nonref;

# A Perl scalar may stand for a flag, a number or text, so the declared type decides. Dies on a misfit.
sub encode {
    my ($value, $type) = @_;
    my ($kind, $items) = @$type{qw(kind items)};
    return $value ? "true" : "false" if $kind eq "bool" && (!ref $value || JSON::PP::is_bool($value));
    return "null" unless defined $value;
    return encode($value, $items->[0]) if $kind eq "optional";
    return $json->encode("$value") if $kind eq "str" && !ref $value;
    return sprintf "%.17g", $value if $kind =~ /int|float/ && looks_like_number $value;
    return "[" . join(",", map { encode($value->[$_], $items->[$kind eq "tuple" ? $_ : 0]) } 0 .. $#$value) . "]"
        if $kind =~ /list|tuple/;
    die unless $kind =~ /map|record/;
    my @pairs = map { $json->encode("$_") . ":" . encode($value->{$_}, $type->{fields}{$_} // $items->[0]) } sort keys %$value;
    return "{" . join(",", @pairs) . "}";
}

open my $input, "<", "calls.json" or die $!;
my $given = $json->decode(join "", <$input>);
my $broken = "";
for my $file (@{ $given->{files} }) { package main; do "./$file"; $broken ||= $@ }
for my $call (@{ $given->{calls} }[ $ARGV[0] .. $#{ $given->{calls} } ]) {
    my ($name, $value, $text) = $call->{function};
    my $code = !$broken && main->can($name);
    if    (!$code) { $text = '"crash":' . $json->encode("$broken" || "No function is named $name.") }
    elsif (!eval { $value = $code->(@{ $call->{args} }); 1 }) { $text = '"error":' . $json->encode("$@") }
    else  { $text = eval { '"value":' . encode($value, $given->{functions}{$name}{returns}) } // '"other":"a value of another type"' }
    STDOUT->printflush("\n$given->{token} {$text}\n");
}
