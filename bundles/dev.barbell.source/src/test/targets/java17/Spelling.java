package targets; public class Spelling {
    static String größe(int \u006e)\u007b if(n>0)return"€";else{return"";}\u007d // runs 2 1 1 | true 1, false 1

    static int $barbell0;

    public static Object run() {
        String block = """
            if (text) { stays; } // as it is
            """;
        int yield = 1; int[] none = {};                 // runs 1 1
        for(int i=0;i<2;i++)/* } */$barbell0++;// runs 1 2
        return(größe(yield)+größe(0)+block+$barbell0+new Throwable().getStackTrace()[0].getLineNumber()).hashCode();
    }
}
